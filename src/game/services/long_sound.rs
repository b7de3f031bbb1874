//! Loads a `.long.ogg` a slice at a time. The audio plugin decodes a file at once, and in a browser
//! that would hold a frame for as long as it takes.

use std::{io::Cursor, time::Duration};

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    platform::time::Instant,
    prelude::*,
};
use bevy_kira_audio::prelude::{AudioSource, Frame, StaticSoundData};
use symphonia::{
    core::{codecs::CodecParameters, formats::TrackType, io::MediaSourceStream},
    default::{get_codecs, get_probe},
};

use crate::game::ground::platform;

const SLICE: Duration = Duration::from_millis(4);

#[derive(TypePath)]
pub(super) struct LongSoundLoader;

impl AssetLoader for LongSoundLoader {
    type Asset = AudioSource;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> Result<AudioSource> {
        let mut file = Vec::new();
        reader.read_to_end(&mut file).await?;
        let sound = decode(file).await?;
        Ok(AudioSource { sound })
    }

    fn extensions(&self) -> &[&str] {
        &["long.ogg"]
    }
}

/// The file has to be in stereo.
async fn decode(file: Vec<u8>) -> Result<StaticSoundData> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(file)), default());
    let mut packets = get_probe().probe(&default(), stream, default(), default())?;
    let track = packets.default_track(TrackType::Audio).ok_or("no track")?;
    let Some(CodecParameters::Audio(codec)) = &track.codec_params else {
        return Err("no sound in the track".into());
    };
    let sample_rate = codec.sample_rate.ok_or("no sample rate")?;
    let mut decoder = get_codecs().make_audio_decoder(codec, &default())?;
    let mut frames = Vec::with_capacity(track.num_frames.unwrap_or(0) as usize);
    let (mut samples, mut began) = (Vec::<f32>::new(), Instant::now());
    while let Some(packet) = packets.next_packet()? {
        (decoder.decode(&packet)?).copy_to_vec_interleaved(&mut samples);
        frames.extend(samples.chunks_exact(2).map(|it| Frame::new(it[0], it[1])));
        if began.elapsed() >= SLICE {
            platform::let_frames_pass().await;
            began = Instant::now();
        }
    }
    Ok(StaticSoundData {
        sample_rate,
        frames: frames.into(),
        settings: default(),
        slice: None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_music_is_what_the_audio_plugin_would_decode() {
        let file = include_bytes!("../../../assets/sounds/music.long.ogg");
        let sliced = bevy::tasks::block_on(decode(file.to_vec())).unwrap();
        let whole = StaticSoundData::from_cursor(Cursor::new(file)).unwrap();
        assert_eq!(sliced.sample_rate, whole.sample_rate);
        assert!(sliced.frames == whole.frames && !whole.frames.is_empty());
    }
}
