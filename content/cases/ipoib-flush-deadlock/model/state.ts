export interface State {
  /** The child is on its parent's list. */
  listed: boolean;
  restarted: boolean;
  /** The arrows that lockdep has stored, each as `held>wanted`, sorted. */
  arrows: string[];
}

export const LOCKS = { rtnl: 'rtnl_mutex', list: 'vlan_rwsem' };
