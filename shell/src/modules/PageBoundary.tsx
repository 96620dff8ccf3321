import { Component, type ReactNode } from 'react';
import { ModuleFailure } from '../status/ModuleFailure';
import { PageLoadError } from './pageElement';
import type { HostedModule } from './portalStore';

interface PageBoundaryProps {
  module: HostedModule;
  children: ReactNode;
}

interface PageBoundaryState {
  problem?: 'unreachable' | 'crashed';
}

/** Keeps a module's failure inside the layout. */
export class PageBoundary extends Component<PageBoundaryProps, PageBoundaryState> {
  override state: PageBoundaryState = {};

  static getDerivedStateFromError(error: unknown): PageBoundaryState {
    const isMissingChunk = error instanceof Error && error.name === 'ChunkLoadError';
    return {
      problem: isMissingChunk || error instanceof PageLoadError ? 'unreachable' : 'crashed',
    };
  }

  override render(): ReactNode {
    const { problem } = this.state;
    if (!problem) return this.props.children;
    return <ModuleFailure modules={[this.props.module]} problem={problem} />;
  }
}
