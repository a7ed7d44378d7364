muster_tests(ui_battle USES widgets LINKS muster_test_window)
