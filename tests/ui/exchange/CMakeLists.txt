muster_tests(ui_exchange USES widgets LINKS muster_ui_exchange)
