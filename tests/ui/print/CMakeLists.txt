muster_tests(print USES widgets LINKS muster_ui_print)
