muster_library(ui_rules USES widgets LINKS muster_ui_common)
