muster_library(text USES core LINKS muster_campaign muster_resources Qt6::Core)
target_link_libraries(muster_text PRIVATE tomlplusplus::tomlplusplus)
