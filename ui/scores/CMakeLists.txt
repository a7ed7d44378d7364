muster_library(ui_scores USES widgets LINKS muster_ui_unit)
