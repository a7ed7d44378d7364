muster_tests(exchange USES core LINKS muster_game muster_samples PkgConfig::MUSTER_ZIP)
add_dependencies(exchange_tests muster-cli)
