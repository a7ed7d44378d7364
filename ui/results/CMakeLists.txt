muster_library(ui_results USES widgets LINKS muster_ui_officers)
