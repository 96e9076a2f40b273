model:
  name: images
  model_size: 2000000000
workflow:
  train: True
  checkpoint: True
dataset:
  num_files_train: 1000
  num_samples_per_file: 100
  record_length_bytes: 1.5e5
reader:
  batch_size: 400
  read_threads: 8
train:
  epochs: 5
  computation_time: {mean: 0.25, stdev: 0.01}
checkpoint:
  steps_between_checkpoints: 2400
metric:
  au: 0.9
