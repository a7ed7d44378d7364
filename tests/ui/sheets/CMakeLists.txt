muster_tests(sheets USES gui LINKS muster_sheets)
add_dependencies(sheets_tests muster-cli)
