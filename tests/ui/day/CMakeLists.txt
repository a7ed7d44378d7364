muster_tests(ui_day USES widgets LINKS muster_test_window)
add_dependencies(ui_day_tests muster-cli)
