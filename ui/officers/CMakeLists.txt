muster_library(ui_officers USES widgets LINKS muster_ui_common)
