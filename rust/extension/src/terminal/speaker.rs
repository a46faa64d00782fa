//! Makes what is heard match a frame's voices. Loops are the cartridge's music, and the rest its effects.

use std::collections::HashMap;

use godot::classes::audio_stream_wav::{Format, LoopMode};
use godot::classes::{AudioStreamPlayer, AudioStreamWav};
use godot::prelude::*;
use gworld_arcade::{Clip, Voice};

pub struct Speaker {
    /// The players' parent.
    node: Gd<Node>,
    /// Each with its length in frames.
    clips: Vec<(Gd<AudioStreamWav>, i32)>,
    /// Looping belongs to a stream, so a sound that loops needs a second one.
    loops: HashMap<usize, Gd<AudioStreamWav>>,
    players: HashMap<u64, (Voice, Gd<AudioStreamPlayer>)>,
}

impl Speaker {
    pub fn new(node: Gd<Node>) -> Self {
        Self { node, clips: Vec::new(), loops: HashMap::new(), players: HashMap::new() }
    }

    pub fn add(&mut self, clip: &Clip) {
        let mut stream = AudioStreamWav::new_gd();
        stream.set_format(Format::FORMAT_16_BITS);
        stream.set_mix_rate(clip.rate as i32);
        stream.set_stereo(clip.is_stereo);
        stream.set_data(&clip.pcm.as_slice().into());
        self.clips.push((stream, clip.frames() as i32));
    }

    pub fn follow(&mut self, voices: &[Voice]) {
        let is_gone = |id: &u64, _: &mut _| voices.iter().all(|voice| voice.id != *id);
        for (_, (_, mut player)) in self.players.extract_if(is_gone) {
            player.stop();
            player.queue_free();
        }
        // The API lists no more, unless a script has tampered with it.
        for voice in voices.iter().take(32) {
            self.sound(*voice);
        }
    }

    fn sound(&mut self, voice: Voice) {
        let known = self.players.get(&voice.id).cloned();
        let before = known.as_ref().map(|(before, _)| *before);
        if before == Some(voice) {
            return;
        }
        let Some(stream) = self.stream(voice) else { return };
        let mut player = known.map_or_else(AudioStreamPlayer::new_alloc, |(_, player)| player);
        if before.is_none() {
            self.node.add_child(&player);
        }
        player.set_volume_linear(voice.volume.clamp(0.0, 1.0));
        if before.is_none_or(|before| before.loops != voice.loops) {
            let position = player.get_playback_position();
            player.set_stream(&stream);
            player.set_bus(if voice.loops { "Music" } else { "SFX" });
            player.play_ex().from_position(position).done();
        }
        player.set_stream_paused(voice.paused);
        self.players.insert(voice.id, (voice, player));
    }

    fn stream(&mut self, voice: Voice) -> Option<Gd<AudioStreamWav>> {
        let (stream, frames) = self.clips.get(voice.sound).filter(|(_, frames)| *frames > 1)?;
        let looped = || {
            let mut copy = stream.duplicate_resource();
            copy.set_loop_mode(LoopMode::FORWARD);
            copy.set_loop_end(frames - 1);
            copy
        };
        Some(
            if voice.loops { self.loops.entry(voice.sound).or_insert_with(looped) } else { stream }
                .clone(),
        )
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        // A sound that is still mixed as the game quits is reported as a leak.
        if self.node.is_instance_valid() {
            self.follow(&[]);
            self.node.queue_free();
        }
    }
}
