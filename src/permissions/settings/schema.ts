// The keys whose values Claude Code checks, with the types that the Agent SDK declares for them. A
// key that is not here can hold anything: it is unknown, or the product was recorded forgiving a
// wrong value in it, or it is too rare to have been tried. Hooks are checked in read-hooks.ts.
import { MODES } from '../decision.ts';
import {
  BOOLEAN,
  LIST,
  listOf,
  NUMBER,
  OBJECT,
  objectWith,
  oneOf,
  recordOf,
  required,
  shape,
  TEXT,
  type Shape,
} from './shape.ts';

const BOOLEAN_KEYS = `agentPushNotifEnabled allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp
  allowManagedHooksOnly allowManagedMcpServersOnly allowManagedPermissionRulesOnly
  allowNestedModelAccessUnderForceLogin alwaysThinkingEnabled autoCompactEnabled
  autoContinueAtUsageLimit autoDreamEnabled autoMemoryEnabled autoScrollEnabled autoUploadSessions
  bashEditDiffEnabled channelsEnabled disableAgentView disableAllHooks disableArtifact
  disableBundledSkills disableClaudeAiConnectors disableCommandPluginSources disableRemoteControl
  disableReplyCheck disableSideloadFlags disableSkillShellExecution disableWindowsBashCommandSplit
  disableWorkflows emojiCompletionEnabled enableAllProjectMcpServers enableArtifact
  enableWorkflows enforceAvailableModels fastMode fastModePerSessionOptIn fileCheckpointingEnabled
  forceRemoteSettingsRefresh idleCompaction includeCoAuthoredBy includeGitInstructions
  inputNeededNotifEnabled isolatePeerMachines precomputeCompactionEnabled prefersReducedMotion
  promptSuggestionEnabled remoteControlAtStartup respectGitignore respondToBashCommands
  showClearContextOnPlanAccept showMessageTimestamps showThinkingSummaries showTurnDuration
  skipAutoPermissionPrompt skipDangerousModePermissionPrompt skipWebFetchPreflight
  spinnerTipsEnabled switchModelsOnFlag syncClaudeAiPlugins syncClaudeAiSkills
  syntaxHighlightingDisabled terminalProgressBarEnabled terminalTitleFromRename todoFeatureEnabled
  ultracode useAutoModeDuringPlan verbose voiceEnabled wheelScrollAccelerationEnabled
  workflowKeywordTriggerEnabled wslInheritsWindowsSettings`;

const TEXT_KEYS = `$schema advisorModel agent apiKeyHelper attributionProject
  autoMemoryDirectory awsAuthRefresh awsCredentialExport claudeMd customHeadersHelper
  desktopMcpServersListScope downloadsMirrorUrl forceLoginGatewayUrl gcpAuthRefresh language
  minimumVersion model otelHeadersHelper outputStyle plansDirectory pluginTrustMessage
  prUrlTemplate processWrapper proxyAuthHelper requiredMaximumVersion requiredMinimumVersion
  timeZone`;

const TEXT_LIST_KEYS = 'availableModels claudeMdExcludes companyAnnouncements fallbackModel';

const OBJECT_KEYS = 'autoMode env spinnerVerbs worktree';

function allOfShape(keys: string, each: Shape): Record<string, Shape> {
  return Object.fromEntries(keys.split(/\s+/).map((key) => [key, each]));
}

const COMMAND = objectWith({ type: required(oneOf('command')), command: required(TEXT) });

const BOOLEAN_OR_OBJECT = shape(
  '`true`, `false` or an object',
  (value) => typeof value === 'boolean' || (typeof value === 'object' && value !== null),
);

const TEXT_OR_LIST = shape('a list', (value) => typeof value === 'string' || Array.isArray(value));

const DAYS = shape('a whole number above 0', (days) => Number.isInteger(days) && Number(days) > 0);

export const PERMISSION_FIELDS: Record<string, Shape> = {
  // A bad entry in one of these three lists is skipped, so their entries are not checked here.
  allow: LIST,
  ask: LIST,
  deny: LIST,
  additionalDirectories: listOf(TEXT),
  defaultMode: oneOf(...MODES, 'manual', 'auto'),
  blockReadsOutsideWorkingDirectories: BOOLEAN,
  blockWritesOutsideWorkingDirectories: BOOLEAN,
  denyInsteadOfPrompting: BOOLEAN,
  disableBypassPermissionsMode: oneOf('disable'),
  disableAutoMode: oneOf('disable'),
};

export const SETTINGS_SHAPE = objectWith({
  permissions: objectWith(PERMISSION_FIELDS),
  ...allOfShape(BOOLEAN_KEYS, BOOLEAN),
  ...allOfShape(TEXT_KEYS, TEXT),
  ...allOfShape(TEXT_LIST_KEYS, listOf(TEXT)),
  ...allOfShape(OBJECT_KEYS, OBJECT),
  attribution: BOOLEAN_OR_OBJECT,
  autoUpdatesChannel: oneOf('latest', 'stable', 'rc'),
  cleanupPeriodDays: DAYS,
  defaultShell: oneOf('bash', 'powershell'),
  defaultView: oneOf('chat', 'transcript'),
  disableAutoMode: oneOf('disable'),
  enabledMcpjsonServers: TEXT_OR_LIST,
  enabledPlugins: recordOf(BOOLEAN_OR_OBJECT),
  feedbackDrafts: oneOf('notify', 'quiet', 'off'),
  feedbackSurveyRate: NUMBER,
  fileSuggestion: COMMAND,
  sandbox: objectWith({
    ...allOfShape('enabled autoAllowBashIfSandboxed allowUnsandboxedCommands', BOOLEAN),
    excludedCommands: listOf(TEXT),
    network: objectWith(allOfShape('allowedDomains deniedDomains', listOf(TEXT))),
  }),
  statusLine: COMMAND,
  tui: oneOf('default', 'fullscreen'),
  workflowSizeGuideline: oneOf('unrestricted', 'small', 'medium', 'large'),
});
