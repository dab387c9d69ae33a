# Complex numbers, Fourier transforms, and the framing of signals.
version: 1
ops:
  - {op: complex, inputs: {X: real, Y: imag}, backward: [complex_grad]}
  - {op: real, backward: [real_grad]}
  - {op: imag, backward: [imag_grad]}
  - {op: angle, backward: [angle_grad]}
  - {op: conj}
  - {op: as_complex}
  - {op: as_real}

  - {op: fft_c2c, backward: [fft_c2c_grad]}
  - {op: fft_r2c, backward: [fft_r2c_grad]}
  - {op: fft_c2r, backward: [fft_c2r_grad]}
  - {op: stft, backward: [stft_grad]}
  - {op: frame, backward: [frame_grad]}
  - {op: overlap_add, backward: [overlap_add_grad]}

infermeta:
  complex_to_real: [real, imag, angle, abs]
  real_imag_grad: [real_grad, imag_grad]
  complex: [complex]
  as_complex: [as_complex]
  as_real: [as_real]
  fft(x): [fft_c2c, fft_r2c]
  fft(out_grad): [fft_c2r_grad]
  fft_c2r: [fft_c2r]
  stft: [stft]
  frame: [frame]
  overlap_add: [overlap_add]
