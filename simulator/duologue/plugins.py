"""All that another package needs to add a provider, a judge, a target or an importer."""

from duologue.config.judge import JudgeConfig as JudgeConfig
from duologue.config.model import ModelConfig as ModelConfig, Price as Price
from duologue.config.target import TargetConfig as TargetConfig
from duologue.core.conversation import Reply as Reply, Turn as Turn, as_messages as as_messages
from duologue.core.failure import CallFailed as CallFailed, Usage as Usage
from duologue.core.protocols import (
    CallKey as CallKey,
    Chat as Chat,
    Completion as Completion,
    Judge as Judge,
    Model as Model,
    Opening as Opening,
    Request as Request,
    Target as Target,
)
from duologue.core.rubric import Rubric as Rubric
from duologue.core.verdict import (
    Judgement as Judgement,
    Observations as Observations,
    UserState as UserState,
    Verdict as Verdict,
)
from duologue.importers.chat import ChatLog as ChatLog, Message as Message
from duologue.importers.registry import ChatFile as ChatFile
from duologue.judges.base import JudgeSetup as JudgeSetup
from duologue.providers.base import Provider as Provider, Servers as Servers
from duologue.targets.connection import (
    AppSession as AppSession,
    Connection as Connection,
    Driver as Driver,
)
