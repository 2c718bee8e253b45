import type { APIRoute } from 'astro';
import styles from '../../components/exam/exam.css?inline';

export const GET: APIRoute = () =>
  new Response(styles, { headers: { 'Content-Type': 'text/css' } });
