//! The shaders on other platforms, and a device that fails without saying so.

use std::sync::atomic::Ordering;

use naga::back::{hlsl, msl, spv};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

use super::layout::{Kernel, readout_source};
use super::resident::{extent, pitched};
use super::{Gpu, rounding};
use crate::grid::Pos;
use crate::water::Scheme;

/// What a test can do to a card.
#[derive(Clone, Copy, Debug)]
pub(in crate::water) enum Fault {
    /// The device is lost, and says so.
    Lost,
    /// After so many more submissions, one is dropped and yet reported as done.
    Dropped(i32),
    /// One cell's memory is overwritten.
    Corrupted,
}

impl Gpu {
    pub(in crate::water) fn suffer(&mut self, fault: Fault) {
        match (fault, &self.resident) {
            (Fault::Dropped(after), _) => {
                self.device.submissions_to_a_silent_failure.store(after, Ordering::Relaxed)
            }
            (Fault::Corrupted, Some(resident)) => {
                let (cell, texel) = (resident.texels_from(Pos::new(1, 1)), [0, 123_456_789, 0, 0]);
                self.device.queue.write_texture(
                    cell,
                    bytemuck::cast_slice(&texel),
                    pitched(0, 16),
                    extent(1, 1),
                );
            }
            _ => self.device.device.destroy(),
        }
    }

    /// Has the full scheme make its short numbers as on an adapter that does not round to the nearest.
    pub(in crate::water) fn distrust_rounding(&self) {
        self.device.pipelines_of(Scheme::Full, || false);
    }
}

fn parsed(source: &str) -> (naga::Module, ModuleInfo) {
    let module =
        naga::front::wgsl::parse_str(source).unwrap_or_else(|it| panic!("{}", it.emit_to_string(source)));
    let info = Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module).unwrap();
    (module, info)
}

#[test]
fn every_compute_shader_translates_to_spirv_msl_and_hlsl() {
    let kernels =
        |scheme| [false, true].map(|rounds_to_nearest| Kernel { scheme, rounds_to_nearest }.source());
    let schemes = [Scheme::Full, Scheme::Inertial];
    let sources =
        [schemes.map(kernels).concat(), schemes.map(readout_source).into(), vec![rounding::SOURCE.into()]]
            .concat();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders")).unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_some_and(|it| it == "wgsl") {
            let text = std::fs::read_to_string(&path).unwrap();
            assert!(sources.iter().any(|source| source.contains(&text)), "{} is left out", path.display());
        }
    }
    for (module, info) in sources.iter().map(|source| parsed(source)) {
        let entry_points = module.entry_points.len();
        assert!(spv::write_vec(&module, &info, &spv::Options::default(), None).unwrap().len() > 50);

        let options =
            msl::Options { lang_version: (2, 0), fake_missing_bindings: true, ..Default::default() };
        let (_, metal) = msl::write_string(&module, &info, &options, &Default::default()).unwrap();
        assert_eq!(
            metal.entry_point_names.iter().flatten().count(),
            entry_points,
            "{:?}",
            metal.entry_point_names
        );

        let (mut text, options, pipeline) = (String::new(), hlsl::Options::default(), Default::default());
        let direct = hlsl::Writer::new(&mut text, &options, &pipeline).write(&module, &info, None).unwrap();
        assert_eq!(
            direct.entry_point_names.iter().flatten().count(),
            entry_points,
            "{:?}",
            direct.entry_point_names
        );
    }
}

#[test]
#[ignore = "writes target/kernels for benches/kernel.py"]
fn write_kernels() {
    let cut = |source: &str, from: &str, to: &str| {
        assert!(source.contains(from), "the shader no longer has {from}");
        source.replace(from, to)
    };
    // A tile of open water in mid-batch: with the branches that it does not take left out, a count is of what runs.
    let open_water = |scheme| {
        let shortcuts = [
            ("dispatch.flags", "RECORDING"),
            ("vec2u(features[index].first)", "vec2(0u)"),
            ("cells[at.y * size.x + at.x]", "cells[at.y * size.x + at.x] & ~HAS_BARRIER"),
            ("extractBits(cell.word, 0u, KIND_BITS)", "LAND"),
        ];
        let whole = Kernel { scheme, rounds_to_nearest: true }.source();
        shortcuts.into_iter().fold(whole, |source, (from, to)| cut(&source, from, to))
    };
    let (rough, full) = (open_water(Scheme::Inertial), open_water(Scheme::Full));
    let gentle = cut(
        &rough,
        "min(after_friction(speed, log_speed, log_x), dispatch.weir * whole_sqrt(depth))",
        "depth",
    );
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("target/kernels");
    std::fs::create_dir_all(&folder).unwrap();
    for (name, source) in [("inertial-gentle", gentle), ("inertial-rough", rough), ("full", full)] {
        let (module, info) = parsed(&source);
        let zero_initialize_workgroup_memory = spv::ZeroInitializeWorkgroupMemoryMode::None;
        let options =
            spv::Options { lang_version: (1, 3), zero_initialize_workgroup_memory, ..Default::default() };
        let words = spv::write_vec(&module, &info, &options, None).unwrap();
        std::fs::write(folder.join(name).with_extension("spv"), bytemuck::cast_slice(&words)).unwrap();
    }
}
