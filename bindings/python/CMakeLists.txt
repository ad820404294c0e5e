# The extension module gridpuzzle._core. The headers reach the wheel through the project's own install rules.
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
# NO_EXTRAS leaves out link-time optimisation, which has nothing to gain in one translation unit.
pybind11_add_module(_core NO_EXTRAS ${sources})
# One translation unit: each further one would compile pybind11 and the engine again.
set_target_properties(_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_target_properties(_core PROPERTIES
    UNITY_BUILD_CODE_BEFORE_INCLUDE "#include \"${CMAKE_CURRENT_SOURCE_DIR}/checkpoint.hpp\"")
target_link_libraries(_core PRIVATE gridpuzzle::gridpuzzle Threads::Threads)
install(TARGETS _core DESTINATION .)
