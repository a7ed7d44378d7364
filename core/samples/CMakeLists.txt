muster_library(samples USES core LINKS muster_exchange)
target_link_libraries(muster_samples PRIVATE tomlplusplus::tomlplusplus)
