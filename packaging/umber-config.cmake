# Gives umber::umber (static), umber::shared, umber::json, umber::json_shared, umber::command,
# and umber_add_shaders.
include(${CMAKE_CURRENT_LIST_DIR}/umber-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/umber-shaders.cmake)
