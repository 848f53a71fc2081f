# The conda way in. From this folder: conda env create -f environment.yml
name: gridbfs
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18
  - cloudpickle>=3
  - ipywidgets>=8.1
  - jinja2>=3.1
  - jupyterlab>=4.2
  - matplotlib-base>=3.9
  - numba>=0.60
  - numpy>=2
  - pillow>=10.1
  - psutil>=6
  - pygments>=2.18
  - rich>=13.7
  - typer>=0.16
  - pip
  - pip:
      - -e .
