//! The drawings: SVG files in `assets/art`, rasterised into one atlas when the window opens.

mod atlas;

use egui::{Color32, Image, Rect, Shape, TextureId, Vec2};

use crate::game::{
    DikeWork, Ground, InventionId, Knack, NationKind, Ruleset, Season, TileWork, Work, WorkId,
};

pub(super) use atlas::{Page, atlas_for, rasterise_atlas, window_icon};

/// The texture that holds every drawing.
const ATLAS: TextureId = TextureId::User(0);

macro_rules! drawings {
    ($($name:ident $file:literal,)*) => {
        /// A drawing. Each is named after its file.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Art { $($name,)* }

        impl Art {
            const ALL: &[Self] = &[$(Self::$name,)*];

            fn file(self) -> &'static str {
                match self {
                    $(Self::$name => $file,)*
                }
            }

            fn svg(self) -> &'static str {
                match self {
                    $(Self::$name => include_str!(concat!("../../../assets/art/", $file, ".svg")),)*
                }
            }
        }
    };
}

drawings! {
    Emblem "icons/emblem",
    Food "icons/food",
    Production "icons/production",
    Tools "icons/tools",
    Money "icons/money",
    People "icons/people",
    Crown "icons/crown",
    Spring "icons/spring",
    Summer "icons/summer",
    Autumn "icons/autumn",
    Winter "icons/winter",
    Embankment "icons/embankment",
    Trench "icons/trench",
    Dike "icons/dike",
    Windmill "icons/windmill",
    Farm "icons/farm",
    City "icons/city",
    Port "icons/port",
    Ring "icons/ring",
    Raise "icons/raise",
    Repair "icons/repair",
    Stone "icons/stone",
    Sluice "icons/sluice",
    Cut "icons/cut",
    Erase "icons/erase",
    Forecast "icons/forecast",
    Warning "icons/warning",
    SeaFlood "icons/sea-flood",
    RiverFlood "icons/river-flood",
    Undo "icons/undo",
    NextUnit "icons/next-unit",
    Upgrade "icons/upgrade",
    Mend "icons/mend",
    Demolish "icons/demolish",
    Wind "icons/wind",
    Explore "icons/explore",
    Menu "icons/menu",
    Altitude "icons/altitude",
    Depth "icons/depth",
    Yield "icons/yield",
    Territory "icons/territory",
    Treaty "icons/treaty",
    Market "icons/market",
    Sandbags "icons/sandbags",
    Bell "icons/bell",
    Charter "icons/charter",
    Invention "icons/invention",
    RunOn "icons/run-on",
    Pour "icons/pour",
    Rain "icons/rain",
    Soak "icons/soak",
    Rough "icons/rough",
    Drain "icons/drain",
    Outflow "icons/outflow",
    Section "icons/section",

    // In the order of `assets/nations.ron`.
    Holland "emblems/holland",
    Zeeland "emblems/zeeland",
    Frisia "emblems/frisia",
    Utrecht "emblems/utrecht",
    Guelders "emblems/guelders",
    Flanders "emblems/flanders",
    Brabant "emblems/brabant",
    Groningen "emblems/groningen",
    Drenthe "emblems/drenthe",
    Overijssel "emblems/overijssel",
    Limburg "emblems/limburg",
    Zutphen "emblems/zutphen",
    Hainaut "emblems/hainaut",
    Namur "emblems/namur",
    Artois "emblems/artois",
    EastFrisia "emblems/east-frisia",
    Spain "emblems/spain",
    France "emblems/france",

    Village "map/village",
    City1 "map/city-1",
    City2 "map/city-2",
    City3 "map/city-3",
    City4 "map/city-4",
    Farmhouse "map/farmhouse",
    VillageWinter "map/village-winter",
    City1Winter "map/city-1-winter",
    City2Winter "map/city-2-winter",
    City3Winter "map/city-3-winter",
    City4Winter "map/city-4-winter",
    FarmhouseWinter "map/farmhouse-winter",
    OakSpring "map/oak-spring",
    PoplarSpring "map/poplar-spring",
    OakSummer "map/oak-summer",
    PoplarSummer "map/poplar-summer",
    OakAutumn "map/oak-autumn",
    PoplarAutumn "map/poplar-autumn",
    OakWinter "map/oak-winter",
    Pine "map/pine",
    PineWinter "map/pine-winter",
    MillBody "map/mill-body",
    MillSails "map/mill-sails",
    Boat "map/boat",
    Warship "map/warship",
    Harbour "map/harbour",
    Barn "map/barn",
    BarnWinter "map/barn-winter",
    Cow "map/cow",
    Haystack "map/haystack",
    Sheep "map/sheep",
    Reeds "map/reeds",
    ReedsDry "map/reeds-dry",
    Dune "map/dune",
    DuneWinter "map/dune-winter",
    Ruin "map/ruin",
    Lighthouse "map/lighthouse",
    Fruit "map/fruit",
    Crop "map/crop",
    Spores "map/spores",
    Animal "map/animal",
    BogIron "map/bog-iron",
    Fish "map/fish",
    Whale "map/whale",
    Starfish "map/starfish",
    Aquacrop "map/aquacrop",
    Worker "map/worker",
    WorkerStride "map/worker-stride",
    WorkerDig "map/worker-dig",
    Farmer "map/farmer",
    FarmerStride "map/farmer-stride",
    FarmerDig "map/farmer-dig",
    Pennant "map/pennant",
    Pole "map/pole",
    GateShut "map/gate-shut",
    GateOpen "map/gate-open",
    Arrow "map/arrow",
    Gull "map/gull",
    Puff "map/puff",
    Stand "map/stand",
    Streak "map/streak",
    Race "map/race",
    Skiff "map/skiff",
    Grass "map/grass",
    Flowers "map/flowers",
    Wavelet "map/wavelet",
    Sandbank "map/sandbank",
    Pool "map/pool",
    Scarecrow "map/scarecrow",
    Green "map/green",
    Glint "map/glint",
    Wash "map/wash",
    FruitWinter "map/fruit-winter",
    Foam "map/foam",
    Clod "map/clod",
    Overflow "map/overflow",
    Compass "map/compass",
    Willow "map/willow",
    WillowWinter "map/willow-winter",
    Breaker "map/breaker",

    // Each is named after its row in `assets/works.ron`, but for the parts that move.
    PeatWorks "works/peat-works",
    Brickworks "works/brickworks",
    Sawmill "works/sawmill",
    RingCanal "works/ring-canal",
    TollDam "works/toll-dam",
    Groyne "works/groyne",
    RefugeMound "works/refuge-mound",
    ScrewMill "works/screw-mill",
    BulbField "works/bulb-field",
    SaltWorks "works/salt-works",
    HammerMill "works/hammer-mill",
    PolderVillage "works/polder-village",
    Decoy "works/decoy",
    Wheel "works/wheel",
    Duck "works/duck",

    Army "icons/army",
    Militia "war/militia",
    Pike "war/pike",
    Shot "war/shot",
    Horse "war/horse",
    Cannon "war/cannon",
    Coat "war/coat",
    Church "war/church",
    Cottage "war/cottage",
    Tent "war/tent",
    TownHouse "war/town-house",
    WallTower "war/wall-tower",
}

impl Art {
    /// The icon of a work.
    pub fn of_work(work: Work) -> Self {
        match work {
            Work::Tile(TileWork::Embankment, _) => Self::Embankment,
            Work::Tile(TileWork::Trench, _) => Self::Trench,
            Work::Tile(TileWork::Windmill, _) => Self::Windmill,
            Work::Tile(TileWork::Farm, _) => Self::Farm,
            Work::Tile(TileWork::City, _) => Self::City,
            Work::Tile(TileWork::Port, _) => Self::Port,
            Work::Tile(TileWork::Upgrade(id) | TileWork::Structure(id), _) => Self::of_row(id),
            Work::Tile(TileWork::Mend, _) => Self::Mend,
            Work::Tile(TileWork::Demolish, _) => Self::Demolish,
            Work::Dike(DikeWork::Build, _) => Self::Dike,
            Work::Dike(DikeWork::Raise, _) => Self::Raise,
            Work::Dike(DikeWork::Repair, _) => Self::Repair,
            Work::Dike(DikeWork::Face, _) => Self::Stone,
            Work::Dike(DikeWork::Cut, _) => Self::Cut,
        }
    }

    /// The picture of an upgrade or a structure.
    pub fn of_row(id: WorkId) -> Self {
        let plain = match id.id() {
            "dairy" => Self::Cow,
            "great-mill" => Self::Windmill,
            "harbour" => Self::Harbour,
            _ => Self::Upgrade,
        };
        Self::of_structure(id).unwrap_or(plain)
    }

    /// The drawing of what an invention brings. None for what a mod has added.
    pub fn of_structure(id: WorkId) -> Option<Self> {
        Self::ALL.iter().copied().find(|art| art.file().strip_prefix("works/") == Some(id.id()))
    }

    /// The picture of an invention: its work, or what it bears on.
    pub fn of_invention(rules: &Ruleset, id: InventionId) -> Self {
        let row = &rules.inventions[&id];
        let of_knack = |knack: &Knack| match knack {
            Knack::Crews => Self::Bell,
            Knack::CrestLimitCm | Knack::NewCrestCm => Self::Raise,
            Knack::GangReach => Self::WorkerDig,
            Knack::LeastWindPercent => Self::Windmill,
            Knack::Settlers => Self::People,
            Knack::LandPrice | Knack::InterestPercent => Self::Money,
            Knack::Charters => Self::Charter,
            Knack::FarmMoundCm => Self::Farmhouse,
        };
        let of_ground = |ground: &Ground| match ground {
            Ground::Farm => Self::Farm,
            Ground::Mill => Self::Windmill,
            Ground::Port => Self::Boat,
            Ground::Town => Self::City,
            Ground::Marsh => Self::Sheep,
            _ => Self::Invention,
        };
        (rules.works_of(id).next().map(Self::of_row))
            .or(row.knacks.keys().next().map(of_knack))
            .or(row.bonuses.first().and_then(|bonus| bonus.on.last()).map(of_ground))
            .unwrap_or(Self::Invention)
    }

    /// A nation's coat of arms. One that a mod has added carries the game's own.
    pub fn emblem(kind: NationKind) -> Self {
        Self::ALL
            .iter()
            .copied()
            .find(|art| art.file().strip_prefix("emblems/") == Some(kind.id()))
            .unwrap_or(Self::Emblem)
    }

    /// The icon of a season.
    pub fn of_season(season: Season) -> Self {
        [Self::Spring, Self::Summer, Self::Autumn, Self::Winter][season as usize]
    }

    /// The drawing as an egui image whose longer side is `size` points.
    pub fn image(self, size: f32) -> Image<'static> {
        let slot = atlas::slot(self);
        let inked = slot.inked().size();
        Image::new((ATLAS, inked * (size / inked.max_elem()))).uv(slot.uv())
    }

    /// The drawing as a shape for a painter, as large as fits in the middle of `rect`.
    pub fn shape(self, rect: Rect) -> Shape {
        let slot = atlas::slot(self);
        let inked = slot.inked().size();
        let fitted = Rect::from_center_size(rect.center(), inked * (rect.size() / inked).min_elem());
        Shape::image(ATLAS, fitted, slot.uv(), Color32::WHITE)
    }

    /// The part of the drawing that has ink, in units of its `viewBox` from the middle of that, and the texture
    /// coordinates of that part.
    pub(super) fn quad(self) -> (Rect, Rect) {
        let slot = atlas::slot(self);
        (slot.inked().translate(Vec2::ZERO - slot.page() / 2.0), slot.uv())
    }
}
