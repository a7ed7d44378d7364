muster_library(ui_exchange USES widgets LINKS muster_ui_common muster_game Qt6::Concurrent)
