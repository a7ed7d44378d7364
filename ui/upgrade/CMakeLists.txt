muster_library(ui_upgrade USES widgets LINKS muster_ui_common)
