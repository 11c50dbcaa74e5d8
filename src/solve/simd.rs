//! The solver's vector code, chosen at run time, and its portable twin.
//!
//! This is the only `unsafe` in the project. `cargo bench --bench solver` shows what it buys.

/// Which instructions to use. Only [`Simd::detect`] can turn AVX2 on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd {
    avx2: bool,
}

/// Bit `i` of plane `p` is bit `p` of byte `i`.
pub type Planes = [u32; 7];

impl Default for Simd {
    fn default() -> Self {
        Self::detect()
    }
}

impl Simd {
    pub const PORTABLE: Self = Self { avx2: false };

    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        let avx2 = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        #[cfg(not(target_arch = "x86_64"))]
        let avx2 = false;
        Self { avx2 }
    }

    /// Runs `work`, with whatever is inlined into it compiled for the chosen instructions.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: the function's only demand is a processor with the features that `detect` found.
            return unsafe { avx2::run(work) };
        }
        work()
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    pub(super) fn planes(self, bytes: &[u8; 32]) -> Planes {
        let words: [u64; 4] = std::array::from_fn(|i| u64::from_le_bytes(bytes.as_chunks().0[i]));
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: as in `run`.
            return unsafe { avx2::planes(words) };
        }
        // The product gathers the lowest bit of each byte in the top byte.
        let gather =
            |word: u64| (word & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        std::array::from_fn(|plane| {
            (0..4).fold(0, |bits, i| bits | (gather(words[i] >> plane) as u32) << (8 * i))
        })
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::{_mm256_add_epi8, _mm256_movemask_epi8, _mm256_set_epi64x};

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn planes([a, b, c, d]: [u64; 4]) -> super::Planes {
        let mut bytes = _mm256_set_epi64x(d as i64, c as i64, b as i64, a as i64);
        let mut planes = [0; 7];
        for plane in planes.iter_mut().rev() {
            bytes = _mm256_add_epi8(bytes, bytes);
            *plane = _mm256_movemask_epi8(bytes) as u32;
        }
        planes
    }
}
