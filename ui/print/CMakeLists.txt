muster_library(ui_print USES widgets LINKS muster_sheets muster_ui_common Qt6::PrintSupport)
