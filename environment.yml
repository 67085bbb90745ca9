name: gridlib
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18,<1
  - cloudpickle>=3.0,<4
  - ipywidgets>=7.7.1,<9
  - jupyterlab>=4.4,<5
  - matplotlib-base>=3.9,<4
  - numpy>=2.0,<3
  - hypothesis>=6.100,<7
  - nbval>=0.11,<1
  - pytest>=8,<10
  - pytest-timeout>=2.3,<3
  - pytest-xdist>=3.6,<4
  - pip
  - pip:
      - -e .
