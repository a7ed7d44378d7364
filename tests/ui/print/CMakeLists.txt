muster_tests(print USES widgets LINKS muster_ui_print muster_ui_unit)
