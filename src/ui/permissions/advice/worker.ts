import '../../sandbox/engine/globals.ts';
import { expose } from 'comlink';
import { advise } from '../../../policy/advise.ts';

expose(advise);
