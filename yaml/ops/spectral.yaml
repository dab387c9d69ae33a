# Complex numbers, Fourier transforms, and the framing of signals.
version: 1
ops:
  - {op: complex, inputs: {X: real, Y: imag}, infermeta: complex, backward: [complex_grad]}
  - {op: real, infermeta: complex_to_real, backward: [{op: real_grad, infermeta: real_imag_grad}]}
  - {op: imag, infermeta: complex_to_real, backward: [{op: imag_grad, infermeta: real_imag_grad}]}
  - {op: angle, infermeta: complex_to_real, backward: [angle_grad]}
  - {op: conj}
  - {op: as_complex, infermeta: as_complex}
  - {op: as_real, infermeta: as_real}

  - {op: fft_c2c, infermeta: fft(x), backward: [fft_c2c_grad]}
  - {op: fft_r2c, infermeta: fft(x), backward: [fft_r2c_grad]}
  - {op: fft_c2r, infermeta: fft_c2r, backward: [{op: fft_c2r_grad, infermeta: fft(out_grad)}]}
  - {op: stft, infermeta: stft, backward: [stft_grad]}
  - {op: frame, infermeta: frame, backward: [frame_grad]}
  - {op: overlap_add, infermeta: overlap_add, backward: [overlap_add_grad]}
