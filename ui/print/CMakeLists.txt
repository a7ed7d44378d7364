muster_library(ui_print USES widgets LINKS muster_paper muster_ui_common Qt6::PrintSupport)
