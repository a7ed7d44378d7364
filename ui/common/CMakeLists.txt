muster_library(ui_common USES widgets LINKS muster_entry muster_theme Qt6::Widgets)
