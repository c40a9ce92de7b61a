import {
  mdiArrowDownBold,
  mdiArrowUpBold,
  mdiBackspaceOutline,
  mdiCheckBold,
  mdiChevronLeft,
  mdiChevronRight,
  mdiCloseThick,
  mdiContentCopy,
  mdiDotsVertical,
  mdiEye,
  mdiEyeOff,
  mdiFingerprint,
  mdiHelpCircleOutline,
  mdiMenu,
  mdiRobot,
  mdiShareVariant,
} from "@mdi/js";
import type { JSX } from "preact";

const ICONS = {
  bot: mdiRobot,
  check: mdiCheckBold,
  close: mdiCloseThick,
  copy: mdiContentCopy,
  down: mdiArrowDownBold,
  erase: mdiBackspaceOutline,
  fingerprint: mdiFingerprint,
  help: mdiHelpCircleOutline,
  hide: mdiEyeOff,
  left: mdiChevronLeft,
  menu: mdiMenu,
  more: mdiDotsVertical,
  right: mdiChevronRight,
  share: mdiShareVariant,
  show: mdiEye,
  up: mdiArrowUpBold,
};

type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  disabled?: boolean;
  /** Exempt from `settle.ts`. */
  atOnce?: boolean;
  onTap: () => unknown;
}

export function IconButton({ icon, label, disabled, atOnce, onTap }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      disabled={disabled}
      data-at-once={atOnce || undefined}
      onClick={onTap}
    >
      <Icon name={icon} />
    </button>
  );
}
