// The types that the scripts share. Those of the document follow the JSON of package report.

type Content = Node | string | number | false | null | undefined | Content[];

type Handlers = { [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => unknown };

type Attributes = Handlers & {
  style?: Partial<CSSStyleDeclaration>;
  [name: string]: string | number | boolean | null | undefined | object;
};

/** The element that "tag.class" makes. */
type ElementOf<Selector extends string> = Selector extends `${infer Tag}.${string}` ? ElementOf<Tag>
  : Selector extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Selector] : HTMLElement;

interface View {
  id: string;
  title: string;
  offered?: () => boolean;
  create: () => HTMLElement;
  /** Is called whenever the address names the view, with what follows the slash. */
  show?: (argument: string) => void;
}

/** Some cells to light. */
interface Lit { colour: string; cells?: number[] | null }

interface Axis { ticks: number[]; at: (value: number) => number }

interface ReportDocument {
  title: string;
  subtitle: string;
  figures: { value: string; label: string }[];
  panels: Panel[] | null;
  explorer?: Explorer;
  identity?: string;
}

interface Panel { title: string; note?: string; plot?: Plot; table?: string[][]; wide?: boolean }

interface Plot { x?: number[]; xLabel?: string; logX?: boolean; bars?: string[]; percent?: boolean; fromZero?: boolean; small?: boolean; series: Series[] }

/** A curve's points are at the plot's x, unless it has its own. */
interface Series { name: string; x?: number[]; y: number[]; low?: number[]; high?: number[]; sparse?: boolean }

interface Explorer {
  frame: Frame;
  sides: string[];
  phases: number[];
  features: DescribedFeature[] | null;
  positions: Record<number, Picture>;
  cycles: { games: number; entered: string[] | null; left: string[] | null }[];
  known: string[];
  theory: string;
  steps: Step[];
  ideas: string[];
  introduction: string;
  bySize?: Panel;
}

interface LinkedExplorer extends Explorer {
  features: Feature[];
  roots: Feature[];
  /** The most useful first. */
  active: Feature[];
  byId: Map<string, Feature>;
}

interface Frame {
  columns: string[];
  rows: string[];
  names?: string[];
  holes: number[];
  first: number;
  solo: boolean;
  kinds: string[];
  colours: string[];
  borders?: Record<string, number>;
  hexagons: boolean;
  chequered: boolean;
}

interface Picture { cells: string; symbols?: Record<number, string>; facts?: string[]; dice?: number[]; mover: number }

/** What a feature counts for one side in a position. */
interface Glimpse { value: number; cells?: number[] | null; counted?: string[] }

interface Change { transformation: string; parents: string[]; lines: string[]; mirrored?: boolean }

/** One derivation in a line from the rules. `before` is the index of the step before it, or -1. */
interface Step { id: string; transformation: string; parents: string[]; clause: string; before: number }

interface HeatMap { side?: string; stage?: string; cells: (number | null)[] }

interface Curve { stage?: string; from: number; worths: number[] }

interface Meaning { name: string; phrase: string; form: string; verdict?: string; spread?: number; maps?: HeatMap[]; curves?: Curve[] }

interface DescribedFeature {
  id: string;
  name?: string;
  parent: number;
  active?: boolean;
  knownAs?: string;
  brief: string;
  prolog: string;
  sentence: string;
  meaning?: Meaning;
  line: number;
  benefit: number;
  cost: number;
  range: number[];
  made?: number;
  changes: Change[];
  ways: number;
  weights?: number[];
  opponentWeights?: number[];
  position: number;
  counts?: Glimpse[];
  table?: FeatureTable;
}

interface Feature extends DescribedFeature {
  above: Feature | null;
  children: Feature[];
  descendants: number;
  depth: number;
  worth: number;
  /** It is active or known, or leads to a feature that is. */
  notable: boolean;
}

interface FeatureTable {
  cells: number[];
  copies: number;
  value: number;
  phase: number;
  spread?: number[];
  best?: Configuration[];
  worst?: Configuration[];
}

interface Configuration extends Picture { adds: number }
