muster_tests(samples USES core LINKS muster_samples)
add_dependencies(samples_tests muster-cli)
