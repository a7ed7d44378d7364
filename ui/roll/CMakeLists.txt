muster_library(ui_roll USES widgets LINKS muster_ui_common)
