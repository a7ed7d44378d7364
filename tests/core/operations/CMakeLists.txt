muster_tests(operations USES core LINKS muster_operations)
add_dependencies(operations_tests muster-cli)
