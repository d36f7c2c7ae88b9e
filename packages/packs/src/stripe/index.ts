export { type StripeOptions, stripe } from "./stripe.js";
