//! Decodes WAV and Ogg Vorbis.

use std::io::Cursor;

use symphonia::core::audio::SampleBuffer;
use symphonia::core::codecs::DecoderOptions;
use symphonia::core::formats::FormatOptions;
use symphonia::core::io::MediaSourceStream;
use symphonia::core::probe::Hint;

use crate::error::{Refused, damaged, over};

/// The most bytes in one decoded sound, which is six minutes of stereo.
const LARGEST: usize = 64 << 20;

#[derive(Clone, Debug)]
pub struct Clip {
    pub rate: u32,
    pub is_stereo: bool,
    /// Signed 16-bit samples, little-endian, with the channels in turn.
    pub pcm: Vec<u8>,
}

impl Clip {
    pub(crate) fn decode(bytes: Vec<u8>) -> Result<Self, Refused> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        let options = FormatOptions { enable_gapless: true, ..Default::default() };
        let mut format = symphonia::default::get_probe()
            .format(&Hint::new(), stream, &options, &Default::default())
            .map_err(|_| damaged("not a WAV or an Ogg Vorbis"))?
            .format;
        let track = format.default_track().ok_or_else(|| damaged("no sound in it"))?;
        let (id, parameters) = (track.id, &track.codec_params);
        let mut decoder = symphonia::default::get_codecs()
            .make(parameters, &DecoderOptions::default())
            .map_err(damaged)?;
        let rate = parameters.sample_rate.filter(|rate| (1000..=384_000).contains(rate));
        let mut clip = Self {
            rate: rate.ok_or_else(|| damaged("an impossible sample rate"))?,
            is_stereo: parameters.channels.is_some_and(|channels| channels.count() > 1),
            pcm: Vec::new(),
        };
        // A file that is cut short plays as far as it goes.
        while let Ok(packet) = format.next_packet() {
            let Some(Ok(audio)) = (packet.track_id() == id).then(|| decoder.decode(&packet)) else {
                continue;
            };
            let channels = audio.spec().channels.count().max(1);
            let mut samples = SampleBuffer::<i16>::new(audio.capacity() as u64, *audio.spec());
            samples.copy_interleaved_ref(audio);
            for frame in samples.samples().chunks(channels) {
                for sample in frame.iter().take(clip.channels()) {
                    clip.pcm.extend_from_slice(&sample.to_le_bytes());
                }
            }
            if clip.pcm.len() > LARGEST {
                return Err(over(LARGEST));
            }
        }
        Ok(clip)
    }

    fn channels(&self) -> usize {
        1 + usize::from(self.is_stereo)
    }

    pub fn frames(&self) -> usize {
        self.pcm.len() / 2 / self.channels()
    }

    pub fn seconds(&self) -> f64 {
        self.frames() as f64 / f64::from(self.rate)
    }

    pub(crate) fn to_wav(&self) -> Vec<u8> {
        let (length, channels) = (self.pcm.len() as u32, self.channels() as u32);
        // PCM and the channels; the rate; bytes a second; bytes a frame and bits a sample.
        let format =
            [1 | channels << 16, self.rate, self.rate * 2 * channels, (2 * channels) | 16 << 16];
        let format = format.map(u32::to_le_bytes).concat();
        let (whole, length) = ((length + 36).to_le_bytes(), length.to_le_bytes());
        [b"RIFF", &whole[..], b"WAVEfmt \x10\0\0\0", &format, b"data", &length, &self.pcm].concat()
    }
}
