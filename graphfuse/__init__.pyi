from .baselines.methods import run_baseline as run_baseline
from .batch.failures import Failure as Failure
from .batch.many import compress_many as compress_many
from .batch.many import fuse_many as fuse_many
from .errors import GraphfuseError as GraphfuseError
from .errors import InfeasibleError as InfeasibleError
from .errors import InputError as InputError
from .errors import LimitError as LimitError
from .errors import OptionError as OptionError
from .errors import PluginError as PluginError
from .errors import ResourceError as ResourceError
from .errors import SolveError as SolveError
from .errors import TimeLimitError as TimeLimitError
from .evaluation.report import evaluate as evaluate
from .limits import Limits as Limits
from .model.building import build_model as build_model
from .model.rules import constraint as constraint
from .model.solving import solve as solve
from .pipeline import build_graph as build_graph
from .pipeline import compress as compress
from .pipeline import fuse as fuse
from .realization.fusion import Fusion as Fusion
from .realization.fusion import realize as realize
from .syntax.parsing import parse as parse
from .syntax.sentence import Sentence as Sentence

__version__: str
