muster_library(ui_unit USES widgets LINKS muster_ui_common muster_paper)
