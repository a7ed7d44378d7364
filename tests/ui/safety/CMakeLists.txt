muster_tests(ui_safety USES widgets LINKS muster_ui_safety)
