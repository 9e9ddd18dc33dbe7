//! The modules of `service` import one another in one direction only.

use std::fs;
use std::path::Path;

/// Each may use only those before it. `service/mod.rs` declares them in this order.
fn layers(service: &Path) -> Vec<String> {
    let root = fs::read_to_string(service.join("mod.rs")).unwrap();
    let declared =
        root.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod "));
    declared
        .map(|name| name.trim_end_matches(';').to_owned())
        .filter(|name| name != "tests")
        .collect()
}

#[test]
fn no_module_imports_one_above_it() {
    let service = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/service");
    let layers = layers(&service);
    assert!(layers.len() > 10);
    for (index, layer) in layers.iter().enumerate() {
        let (files, prefixes) = match fs::read_dir(service.join(layer)) {
            Ok(folder) => (folder.map(|file| file.unwrap().path()).collect(), &["service"][..]),
            Err(_) => (vec![service.join(format!("{layer}.rs"))], &["service", "super"][..]),
        };
        for file in files {
            let code = fs::read_to_string(&file).unwrap();
            let prefixes = if file.ends_with("mod.rs") { &["service", "super"] } else { prefixes };
            for above in &layers[index + 1..] {
                let is_used =
                    prefixes.iter().any(|prefix| code.contains(&format!("{prefix}::{above}::")));
                assert!(!is_used, "{} uses {above}", file.display());
            }
        }
    }
}
