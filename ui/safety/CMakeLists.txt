muster_library(ui_safety USES widgets LINKS muster_ui_common)
