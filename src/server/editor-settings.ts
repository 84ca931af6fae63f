import {
  DidChangeConfigurationNotification,
  type Connection,
  type InitializeParams,
} from "vscode-languageserver";
import { messageOf } from "../core/input-error";
import { machineSchema, parseSettings, SECTION, settingsSchema, type Settings } from "./settings";

/**
 * The settings in each of the three ways that editors give them. What an editor answers when asked
 * overrides what it last sent, which overrides what it started the server with.
 */
export class EditorSettings {
  private sent: object = {};

  constructor(
    private readonly connection: Connection,
    private readonly editor: InitializeParams,
  ) {}

  listen(onChange: () => void): void {
    this.connection.onDidChangeConfiguration(({ settings }) => {
      this.sent = valuesIn(settings);
      onChange();
    });
    if (!this.editor.capabilities.workspace?.didChangeConfiguration?.dynamicRegistration) return;
    this.connection.client
      .register(DidChangeConfigurationNotification.type, { section: SECTION })
      .catch((error: unknown) => this.connection.console.warn(messageOf(error)));
  }

  async of(uri: string): Promise<Settings> {
    const [general, own] = await this.ask(uri);
    const given = { ...valuesIn(this.editor.initializationOptions), ...this.sent };
    return {
      ...parseSettings(settingsSchema, { ...given, ...valuesIn(general), ...valuesIn(own) }),
      ...parseSettings(machineSchema, { ...given, ...valuesIn(general) }),
    };
  }

  private async ask(scopeUri: string): Promise<unknown[]> {
    if (!this.editor.capabilities.workspace?.configuration) return [];
    // Some editors answer with an error when they have no such section.
    return this.connection.workspace
      .getConfiguration([{ section: SECTION }, { section: SECTION, scopeUri }])
      .catch(() => []);
  }
}

/** Editors differ on whether the section's name is part of what they send. */
function valuesIn(given: unknown): object {
  if (typeof given !== "object" || given === null) return {};
  if (SECTION in given) return valuesIn(given[SECTION]);
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
}
