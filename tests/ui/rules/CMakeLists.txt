muster_tests(ui_rules USES widgets LINKS muster_ui_rules)
add_dependencies(ui_rules_tests muster-cli)
