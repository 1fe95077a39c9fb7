# All that builds and tests Phasmid, its studio, MPI and its Python module, with no root.
#
#   conda env create -f environment.yml     (or mamba, or micromamba)
#   conda activate phasmid
#   scripts/phasmid run experiments/walk.toml
name: phasmid
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - bullet-cpp
  - cli11
  - cpp-expected
  - fmt
  - glm
  - icu
  - libpng
  - libsqlite
  - muparser
  - nlohmann_json
  - tbb-devel
  - tomlplusplus
  - openmpi=4.1     # 5 cannot be kept to the loopback interface, as the tests need
  - cereal
  # The studio. The graphics driver is the system's own.
  - epoxy
  - glfw
  - imgui
  - libegl-devel
  - libgl-devel
  - fonts-conda-forge
  - ffmpeg
  # Python
  - python
  - pip
  - pybind11
  - numpy
  - scipy
  - gymnasium
  # The tests
  - gtest
  - pytest
  - deap
