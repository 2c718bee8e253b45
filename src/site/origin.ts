/** The origin that a site is built for when it is not told one. */
export const LOCAL_ORIGIN = 'http://localhost:4321';
