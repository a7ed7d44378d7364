muster_library(ui_common USES widgets LINKS muster_store Qt6::Widgets)
