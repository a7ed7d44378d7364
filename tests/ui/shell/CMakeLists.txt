muster_tests(ui_shell USES widgets LINKS muster_ui_shell)
add_dependencies(ui_shell_tests muster-cli)
