/** The two locks, and each path's arrow between them, for the figures that draw the cycle. */
export const nodes = {
  rtnl: { label: 'rtnl_mutex', detail: 'network settings', at: [0, 0] as [number, number] },
  list: { label: 'vlan_rwsem', detail: 'list of children', at: [1, 0] as [number, number] },
};

export const OPEN = { from: 'rtnl', to: 'list', label: 'Open (#1)', hue: 'actor1' } as const;
export const FLUSH = { from: 'list', to: 'rtnl', label: 'Flush (#0)', hue: 'actor3' } as const;
export const DELETE = {
  from: 'rtnl',
  to: 'list',
  label: 'Delete',
  hue: 'actor2',
  dashed: true,
} as const;
